import gzip
import struct
import tracemalloc
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import geops_catalog as geops
from geops_catalog.ops.data_flow.crc32c import crc32c
from geops_catalog.ops.data_flow.tfrecord import COMPRESSIONS, read_records

LIMIT = 2**20
PACK = {"": bytes, "GZIP": lambda raw: gzip.compress(raw, mtime=0), "ZLIB": zlib.compress}
record_lists = st.lists(st.binary(max_size=40), max_size=5)


def bitwise_crc(data):
    register = 0xFFFFFFFF
    for byte in data:
        register ^= byte
        for _ in range(8):
            register = (register >> 1) ^ (0x82F63B78 if register & 1 else 0)
    return register ^ 0xFFFFFFFF


def checked(data):
    crc = bitwise_crc(data)
    return data + struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) % 2**32)


def tfrecord(*records):
    return b"".join(checked(struct.pack("<Q", len(data))) + checked(data) for data in records)


def test_crc_gives_the_published_check_values():
    messages = [b"123456789", bytes(32), b"\xff" * 32, bytes(range(32)), b""]
    assert crc32c(messages).tolist() == [0xE3069283, 0x8A9136AA, 0x62A8AB43, 0x46DD794E, 0]


def test_crc_of_mixed_lengths_matches_the_bitwise_definition():
    rng = np.random.default_rng(0)
    messages = [rng.bytes(size) for size in [*range(140), 1020, 1021, 4099, 20_001]]
    expected = list(map(bitwise_crc, messages))
    # Enough copies to need several batches.
    assert crc32c(messages * 40).tolist() == expected * 40


@given(record_lists, st.sampled_from(COMPRESSIONS))
def test_records_come_back(records, compression):
    assert read_records(PACK[compression](tfrecord(*records)), compression, LIMIT) == records


@settings(max_examples=300)
@given(record_lists, st.sampled_from(COMPRESSIONS), st.binary(max_size=30), st.data())
def test_any_bytes_give_true_records_or_a_refusal(records, compression, noise, data):
    content = PACK[compression](tfrecord(*records))
    start, end = (data.draw(st.integers(0, len(content))) for _ in range(2))
    try:
        found = read_records(content[:start] + noise + content[end:], compression, LIMIT)
    except geops.OpError as error:
        assert error.reason
    else:
        assert set(found) <= set(records)


def test_every_flipped_bit_and_every_cut_is_noticed():
    content = tfrecord(b"abcde")
    for bit in range(8 * len(content)):
        damaged = bytearray(content)
        damaged[bit // 8] ^= 1 << bit % 8
        with pytest.raises(geops.OpError, match="record 1, at byte 0, has the wrong checksum"):
            read_records(bytes(damaged), "", LIMIT)
    for compression, pack in PACK.items():
        for end in range(1, len(pack(content))):
            with pytest.raises(geops.OpError, match="cut short"):
                read_records(pack(content)[:end], compression, LIMIT)


def test_the_first_fault_is_the_one_named():
    content = tfrecord(b"one", b"two", b"six").replace(b"two", b"too")
    with pytest.raises(geops.OpError, match=r"record 2, at byte 19, .* for its data"):
        read_records(content[:-2], "", LIMIT)


@pytest.mark.parametrize("compression", ["GZIP", "ZLIB"])
def test_joined_files_are_read_whole(compression):
    content = PACK[compression](tfrecord(b"a")) * 3000
    assert read_records(content, compression, LIMIT) == [b"a"] * 3000


@pytest.mark.parametrize("actual", COMPRESSIONS)
def test_the_wrong_compression_names_the_right_one(actual):
    for claimed in set(COMPRESSIONS) - {actual}:
        with pytest.raises(geops.OpError, match=f"set compression_type to '{actual}'"):
            read_records(PACK[actual](tfrecord(b"a")), claimed, LIMIT)


def test_a_length_that_looks_like_a_zlib_header_is_a_length():
    record = bytes(0x0178)
    assert read_records(tfrecord(record), "", LIMIT) == [record]


@pytest.mark.parametrize("compression", ["GZIP", "ZLIB"])
def test_a_bomb_is_refused_before_it_is_unpacked(compression):
    bomb = PACK[compression](bytes(30 * LIMIT))
    tracemalloc.start()
    try:
        with pytest.raises(geops.OpError, match="exceeds the limit"):
            read_records(bomb, compression, LIMIT)
        assert tracemalloc.get_traced_memory()[1] < 4 * LIMIT
    finally:
        tracemalloc.stop()


def test_empty_records_count_against_the_limit():
    with pytest.raises(geops.OpError, match="exceeds the limit"):
        read_records(tfrecord(b"") * 20_000, "", LIMIT)
