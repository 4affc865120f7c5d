declare module "*.css";
declare module "*.baize" {
  const text: string;
  export default text;
}
