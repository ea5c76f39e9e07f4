// What passes between the page and the game: see src/app/platform/web/.

interface Scene {
  items: Item[];
  focus: string | null;
  background: string;
  language: string;
  theme: string;
  chosenLanguage: string | null;
  link: string;
  caption: string | null;
  bookmarks: Record<string, unknown>;
  canGoBack: boolean;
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
  does: "share" | "import" | "notify" | null;
  items: Item[];
}

type DownloadState = "under-way" | "stalled" | "failed" | "missing" | "outdated" | "arrived";

type StorageLimit = "until-quit" | "separate";

type Phase = "down" | "move" | "up" | "cancel";

type PageEvent =
  | { pointer: { finger: number | null; phase: Phase; place: [number, number]; time: number } }
  | "leave"
  | { wheel: number }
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
  | { preferences: Record<"dark" | "contrast" | "still" | "touch_only", boolean> }
  | { languages: string[] }
  | { chosenLanguage: string }
  | { opening: string }
  | { link: string }
  | { pasted: string }
  | { server: string | null }
  | { storageLimit: StorageLimit }
  | { notifications: "granted" | "blocked" | "unavailable" | "withdrawn" }
  | "wake"
  | "storage"
  | "shared"
  | "copied"
  | "unreadable";

type Send = (event: PageEvent) => void;
