import { render } from "preact";
import { App } from "./app.tsx";
import { followLinks } from "./puzzles.ts";
import { prepareUsualTables } from "./sliding/tables.ts";
import { attempt } from "./state/notices.ts";
import "./style/index.css";

render(<App />, document.getElementById("app") as HTMLElement);
attempt(async () => {
  await followLinks();
  await prepareUsualTables();
});
