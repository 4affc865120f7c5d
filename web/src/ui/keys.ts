/** The key that was pressed, in lower case. On a layout in another script, a letter is the Latin one in its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const foreign = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (foreign && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
