// The design system. Its tokens are in tokens.css and its layout classes in base.css.
export { Button, IconButton } from "./button";
export { Dialog } from "./dialog";
export { Field, Segmented, Switch } from "./fields";
export { Form } from "./form";
export { Icon, type IconName } from "./icon";
export { Mark } from "./mark";
export { NameRequest, needPlayer } from "./name-request";
export { Loading, Notice } from "./notice";
export { Logo, Page, useTitle } from "./page";
export { nameAndTag, PlayerName } from "./player-name";
export { Toasts, toast } from "./toast";
