import { render } from "preact";
import { App } from "./app.tsx";
import { followLinks } from "./puzzles.ts";
import { prepareUsualTables } from "./sliding/tables.ts";
import { attempt } from "./state/notices.ts";
import { keepFocusIn } from "./ui/focus.ts";
import "./style/index.css";

const root = document.getElementById("app") as HTMLElement;
render(<App />, root);
keepFocusIn(root);
attempt(async () => {
  await followLinks();
  await prepareUsualTables();
});
