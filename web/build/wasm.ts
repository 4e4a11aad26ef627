// Reshapes a WebAssembly module so that it compresses better.

const HEADER_BYTES = 8;
const DATA_SECTION = 11;
/** A segment begins "into memory 0, at i32.const", then its address, then "end". */
const SEGMENT_OPENING = Buffer.from([0x00, 0x41]);
const END = 0x0b;

/**
 * Go's linker cuts its data at every run of zeros, into some 70,000 segments whose addresses do not compress.
 * As one segment, which fills the same memory with the same bytes, it is over 100 KB less to download.
 */
export function joinDataSegments(module: Buffer): Buffer {
  const sections = new Reader(module);
  const parts = [sections.bytes(HEADER_BYTES)];
  while (!sections.done) {
    const id = sections.bytes(1);
    const content = sections.sized();
    parts.push(id, sized(id[0] === DATA_SECTION ? joined(content) : content));
  }
  return Buffer.concat(parts);
}

function joined(section: Buffer): Buffer {
  const reader = new Reader(section);
  const segments = Array.from({ length: reader.number() }, () => {
    reader.expect(SEGMENT_OPENING);
    const address = reader.number(); // signed, but never negative
    reader.expect(Buffer.of(END));
    return { address, content: reader.sized() };
  });
  const memory = Buffer.alloc(segments.reduce((end, s) => Math.max(end, s.address + s.content.length), 0));
  for (const { address, content } of segments) content.copy(memory, address);
  return Buffer.concat([leb128(1), SEGMENT_OPENING, leb128(0), Buffer.of(END), sized(memory)]);
}

function sized(content: Buffer): Buffer {
  return Buffer.concat([leb128(content.length), content]);
}

function leb128(n: number): Buffer {
  return n < 0x80 ? Buffer.of(n) : Buffer.concat([Buffer.of(0x80 | (n & 0x7f)), leb128(n >>> 7)]);
}

class Reader {
  private at = 0;

  constructor(private readonly source: Buffer) {}

  get done(): boolean {
    return this.at >= this.source.length;
  }

  bytes(count: number): Buffer {
    this.at += count;
    return this.source.subarray(this.at - count, this.at);
  }

  number(): number {
    const byte = this.source.readUInt8(this.at++);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  sized(): Buffer {
    return this.bytes(this.number());
  }

  expect(wanted: Buffer): void {
    if (!this.bytes(wanted.length).equals(wanted)) throw new Error("Go's linker wrote a new kind of data segment");
  }
}
