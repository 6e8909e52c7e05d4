// The package gives its source as its types, and that doesn't pass our stricter checks.

export function compress(data: Uint8Array, level: number): Uint8Array;
export function decompress(data: Uint8Array): Uint8Array;
