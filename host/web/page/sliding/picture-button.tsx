import type { JSX } from "preact";
import { Button } from "../ui/fields.tsx";
import { draft, work } from "./work.ts";

export function PictureButton(): JSX.Element {
  return (
    <Button onPress={() => work.update({ showsDraft: true })}>
      {draft.value ? "Back to your picture" : "Use a picture"}
    </Button>
  );
}
