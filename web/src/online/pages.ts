import type { Page } from "../pages";
import messages from "./titles/messages.json";

export const ONLINE_PAGES: readonly Page[] = [
  {
    path: "lobby",
    online: true,
    title: messages.lobbyTitle,
    description: messages.lobbyDescription,
    menu: messages.menu,
    source: "src/online/lobby/LobbyPage.tsx",
    load: () => import("./lobby/LobbyPage"),
  },
  {
    path: "room/*",
    online: true,
    title: messages.roomTitle,
    description: messages.roomDescription,
    section: "lobby",
    source: "src/online/room/RoomPage.tsx",
    load: () => import("./room/RoomPage"),
  },
];
