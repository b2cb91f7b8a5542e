/** An entry knows its place in the heap, so that it can be removed without a search. */
export class HeapEntry<Value> {
  key = 0;
  arrival = 0;
  position = -1;

  constructor(readonly value: Value) {}
}

function precedes<Value>(first: HeapEntry<Value>, second: HeapEntry<Value>): boolean {
  return first.key < second.key || (first.key === second.key && first.arrival < second.arrival);
}

/** A binary heap with the lowest key on top. Equal keys keep the order in which they were added. */
export class Heap<Value> {
  private readonly entries: HeapEntry<Value>[] = [];
  private arrivals = 0;

  get size(): number {
    return this.entries.length;
  }

  get top(): HeapEntry<Value> | undefined {
    return this.entries.length > 0 ? this.entries[0] : undefined;
  }

  add(entry: HeapEntry<Value>, key: number): void {
    entry.key = key;
    entry.arrival = this.arrivals++;
    this.entries.push(entry);
    this.settle(entry, this.entries.length - 1);
  }

  /** Does nothing to an entry that has already left. */
  remove(entry: HeapEntry<Value>): void {
    if (entry.position < 0) return;
    const last = this.entries.pop();
    if (last !== undefined && last !== entry) this.settle(last, entry.position);
    entry.position = -1;
  }

  /** Moves `entry` up or down from the vacant `start` to where it belongs. */
  private settle(entry: HeapEntry<Value>, start: number): void {
    const entries = this.entries;
    let position = start;
    while (position > 0 && precedes(entry, entries[(position - 1) >> 1])) {
      this.put(entries[(position - 1) >> 1], position);
      position = (position - 1) >> 1;
    }
    for (let child = 2 * position + 1; child < entries.length; child = 2 * position + 1) {
      if (child + 1 < entries.length && precedes(entries[child + 1], entries[child])) child++;
      if (!precedes(entries[child], entry)) break;
      this.put(entries[child], position);
      position = child;
    }
    this.put(entry, position);
  }

  private put(entry: HeapEntry<Value>, position: number): void {
    this.entries[position] = entry;
    entry.position = position;
  }
}
