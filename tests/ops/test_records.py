import gzip

import pytest

import geops_catalog as geops

from .test_tfrecord import tfrecord

RECORDS = [b"%d\0" % number for number in range(10)]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.rec").write_bytes(tfrecord(*RECORDS[:4]))
    (tmp_path / "b.rec").write_bytes(tfrecord(*RECORDS[4:]))
    (tmp_path / "empty.rec").write_bytes(b"")
    return tmp_path


def read(session, batch_size, pattern="*.rec", **attrs):
    attrs |= {"file_pattern": pattern, "batch_size": batch_size}
    return session.run("RecordInput", {}, attrs)["records"].tolist()


def stream(folder, batch_size, **attrs):
    session = geops.Session(folder=folder)
    return [item for _ in range(60 // batch_size) for item in read(session, batch_size, **attrs)]


def test_each_epoch_is_a_fresh_shuffle_that_only_the_seed_decides(folder):
    records = stream(folder, 3)
    epochs = [tuple(records[start : start + 10]) for start in range(0, 60, 10)]
    assert all(sorted(epoch) == RECORDS for epoch in epochs)
    assert len(set(epochs)) == 6
    assert stream(folder, 30) == stream(folder, 4) == records
    assert stream(folder, 3, file_random_seed=1) != records


def test_patterns_may_be_listed_with_spaces(folder):
    assert sorted(read(geops.Session(folder=folder), 10, "a.rec, b.rec,")) == RECORDS


@pytest.mark.parametrize(
    ("pattern", "reason"),
    [("empty.rec", "no records"), ("c.*", "matches no file"), ("", "must name files")],
)
def test_nothing_to_read_is_refused(folder, pattern, reason):
    with pytest.raises(geops.OpError, match=reason):
        read(geops.Session(folder=folder), 1, pattern)


def test_a_session_without_a_folder_cannot_see_the_host(folder):
    with pytest.raises(geops.OpError, match="matches no file"):
        read(geops.Session(folder=None), 1, str(folder / "a.rec"))


def test_a_refused_batch_loses_no_record(folder):
    expected = stream(folder, 6)
    session = geops.Session(folder=folder)
    first = read(session, 6)
    (folder / "empty.rec").write_bytes(b"this is some other kind of file")
    with pytest.raises(geops.OpError, match=r"'empty\.rec'.*no TFRecord file"):
        read(session, 6)
    (folder / "empty.rec").unlink()
    assert first + read(session, 6) == expected[:12]


def test_the_limit_covers_all_files_together(tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.rec").write_bytes(gzip.compress(tfrecord(bytes(4000))))
    session = geops.Session(folder=tmp_path, limits=geops.Limits(run_bytes=10_000))
    assert read(session, 1, "[ab].rec", compression_type="GZIP") == [bytes(4000)]
    with pytest.raises(geops.OpError, match="exceeds the limit"):
        read(session, 1, compression_type="GZIP")
