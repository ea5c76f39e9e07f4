// What passes between the page and the game: see src/app/platform/web/.

interface Scene {
  items: Item[];
  focus: string | null;
  background: string;
  midRound: boolean;
}

interface Item {
  id: string;
  role: string;
  name: string;
  description: string | null;
  place: [left: number, top: number, width: number, height: number];
  pressed: boolean | null;
  disabled: boolean;
  tab: number | null;
  shares: string | null;
  items: Item[];
}

type News =
  | { hover: [number, number] | null }
  | { click: [number, number] }
  | { tap: [number, number] }
  | {
      key: {
        code: string;
        key: string;
        held: Record<"shift" | "command" | "alt", boolean>;
        repeat: boolean;
      };
    }
  | { activate: string }
  | { focus: string | null }
  | { preferences: Record<"dark" | "contrast" | "still", boolean> }
  | { link: string }
  | { notice: string };

type Send = (news: News) => void;
