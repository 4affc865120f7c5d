export { GameTile } from "../../setup/tile";
