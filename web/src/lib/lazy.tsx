export { lazy } from "../ui/lazy";
