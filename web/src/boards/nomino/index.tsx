export default function NominoBoard() {
  return null;
}
