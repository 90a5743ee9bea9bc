// Reads a club's data from the fragment of a link, where it is compressed with zlib and written in base64url.

const MOST_BYTES = 500_000;

/** @type {(fragment: string) => Promise<string>} */
export const unpacked = async (fragment) => {
  // A link that is copied from a mail may have line breaks and quote marks in it. The checksum catches other damage.
  const letters = fragment.replace(/%[\da-f]{2}|[^\w-]/gi, "");
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MOST_BYTES) throw new RangeError("The link holds too much data.");
    parts.push(part.value);
  }
  return new Blob(parts).text();
};
