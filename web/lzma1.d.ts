// The package gives its source as its types, and that doesn't pass our stricter checks.

export function compress(data: Uint8Array, level: number): Uint8Array;

export class InputBuffer {
  constructor(data: Uint8Array);
}
export class OutputBuffer {
  constructor(capacity: number);
  toArray(): Uint8Array<ArrayBuffer>;
}
export class Decoder {
  decompress(input: InputBuffer, output: OutputBuffer): void;
}
