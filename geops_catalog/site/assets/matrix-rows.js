// Which rows the matrix has for a set of filters. A row's cells are letters, one for each dtype.
const TAKEN = "datc";
const fold = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");

export class Rows {
  constructor(data) {
    this.data = data;
    this.letters = new Map([["", data.declared]]);
    this.merged = new Map();
    this.ops = data.ops.map((op, index) => ({
      ...op,
      index,
      folded: fold(op.name),
      haystack: `${fold(op.name)} ${op.text.toLowerCase()}`,
    }));
  }

  async load(chip) {
    if (this.letters.has(chip)) return;
    const response = await fetch(this.data.chips[chip].file);
    if (!response.ok) throw new Error(`${chip} could not be loaded`);
    this.letters.set(chip, await response.json());
  }

  // Each dtype's cell on the first data port that takes it, as in catalog/matrix.py.
  opCells(chip, direction) {
    const key = `${chip} ${direction}`;
    if (!this.merged.has(key)) {
      this.merged.set(key, this.ops.map((op) => {
        const cells = this.data.dtypes.map(() => "n");
        for (const wantData of [true, false]) {
          op.ports.forEach(([side, , isData], port) => {
            if (isData !== wantData || (direction && side !== direction)) return;
            [...this.letters.get(chip)[op.index][port]].forEach((cell, at) => {
              if (cells[at] === "n" && cell !== "n") cells[at] = isData || cell === "u" ? cell : "i";
            });
          });
        }
        return cells.join("");
      }));
    }
    return this.merged.get(key);
  }

  select(filters) {
    const words = filters.text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const wanted = words.join("");
    const columns = filters.dtypes.map((name) => this.data.dtypes.indexOf(name));
    const [cells, other] = filters.chips.map((chip) => this.opCells(chip, filters.direction));
    const takes = (row) => {
      const count = columns.filter((at) => TAKEN.includes(row[at])).length;
      const passes = { all: count === columns.length, any: count > 0, none: count === 0 };
      return passes[filters.mode] || columns.some((at) => row[at] === "u");
    };
    const differs = (a, b) => (columns.length ? columns.some((at) => a[at] !== b[at]) : a !== b);
    const [exact, named, mentioned] = [[], [], []];
    for (const op of this.ops) {
      if (filters.family && op.family !== filters.family) continue;
      if (!words.every((word) => op.haystack.includes(word))) continue;
      if (columns.length && !takes(cells[op.index])) continue;
      if (other && filters.differing && !differs(cells[op.index], other[op.index])) continue;
      (op.folded === wanted ? exact : op.folded.includes(wanted) ? named : mentioned).push(op);
    }
    return exact.concat(named, mentioned);
  }

  // Each op, followed by its ports where it is open. `port` is absent from an op's own row.
  expand(ops, filters, isOpen) {
    const rows = [];
    for (const op of ops) {
      rows.push({ op });
      if (!isOpen(op)) continue;
      op.ports.forEach(([side], port) => {
        if (!filters.direction || side === filters.direction) rows.push({ op, port });
      });
    }
    return rows;
  }

  cells({ op, port }, chip, direction) {
    if (port === undefined) return this.opCells(chip, direction)[op.index];
    return this.letters.get(chip)[op.index][port];
  }

  csv(ops, filters, isOpen) {
    const quoted = (text) => `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
    const lines = [["op", "family", "direction", "port", "chip", ...this.data.dtypes]];
    for (const row of this.expand(ops, filters, isOpen)) {
      const [side, name] = row.op.ports[row.port] ?? [filters.direction, ""];
      for (const chip of filters.chips) {
        const cells = [...this.cells(row, chip, filters.direction)];
        const words = cells.map((cell) => (cell === "n" ? "" : this.data.cells[cell][0]));
        lines.push([row.op.name, row.op.family, side, name, chip, ...words]);
      }
    }
    return lines.map((line) => line.map(quoted).join(",") + "\r\n").join("");
  }
}
