export default function NockwoodBoard() {
  return null;
}
