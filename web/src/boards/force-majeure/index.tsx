export default function ForceMajeureBoard() {
  return null;
}
