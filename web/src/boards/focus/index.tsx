export default function FocusBoard() {
  return null;
}
