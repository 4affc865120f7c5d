// The design system. Its tokens are in tokens.css and its layout classes in base.css.
export { Button, IconButton } from "./button";
export { Dialog } from "./dialog";
export { Field, Segmented, Switch } from "./fields";
export { Form } from "./form";
export { Icon, type IconName } from "./icon";
export { Loading, Notice } from "./notice";
export { Logo, Page, useTitle } from "./page";
export { Toasts, toast } from "./toast";
