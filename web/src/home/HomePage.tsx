import type { ComponentChildren, JSX } from "preact";
import { StoneIcon } from "../board/flat/StoneArt";
import { ShapePicture } from "../board/shapes/ShapePicture";
import { GOMOKU_SURFACES } from "../games/gomoku/surfaces";
import { PieceIcon } from "../games/minpentai/board/art";
import { MarkIcon } from "../games/season/art/Mark";
import { translator } from "../i18n/translate";
import { mode } from "../play/preferences";
import { MODES } from "../play/saves";
import { href } from "../shell/router";
import { theme } from "../shell/theme";
import { teaserText } from "../surfaces/descriptions/descriptions";
import { SurfaceName } from "../surfaces/SurfaceName";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Classics, Parade } from "./Classics";
import { CrittersCard } from "./CrittersCard";
import messages from "./messages.json";
import { Studies } from "./Studies";
import { TesseraCard } from "./TesseraCard";
import "./home.css";

const text = translator(messages);

function Door({
  name,
  to,
  query,
  children,
}: {
  name: "go" | "crystal" | "chess" | "shogi" | "minpentai" | "tessera" | "critters" | "online";
  to: string;
  query?: Record<string, string>;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <a class="panel" href={href(to, query)}>
      <span class="hero-door-art">{children}</span>
      <strong>{text(name)}</strong> <small>{text(`${name}Text`)}</small>
    </a>
  );
}

export default function HomePage(): JSX.Element {
  return (
    <div class="home">
      <section class="hero">
        <div class="hero-picture">
          <ShapePicture surface="klein" theme={theme.value} turning />
        </div>
        <div class="hero-words">
          <h1>{text("headline")}</h1>
          <p>{text("lead")}</p>
          <div class="hero-links">
            <a class="button primary" href={href("gomoku", { surface: "klein", mode: "computer" })}>
              <Icon name="play" />
              {text("play")}
            </a>
            <a class="button" href={href("gomoku/rules")}>
              {text("learn")}
            </a>
          </div>
          <div class="hero-doors">
            <Door name="go" to="go">
              <StoneIcon owner={1} />
            </Door>
            <Door name="crystal" to="go" query={{ surface: "diamond" }}>
              <Icon name="crystal" />
            </Door>
            <Door name="chess" to="chess">
              <Parade game="chess" alone />
            </Door>
            <Door name="shogi" to="shogi">
              <Parade game="shogi" alone />
            </Door>
            <Door name="minpentai" to="minpentai">
              <PieceIcon kind="tower" seat={0} />
            </Door>
            <Door name="tessera" to="tessera">
              <Icon name="hexagon" />
            </Door>
            <Door name="critters" to="season">
              <MarkIcon owner="own" />
            </Door>
            <Door name="online" to="lobby">
              <Icon name="people" />
            </Door>
          </div>
        </div>
      </section>
      <Studies />
      <Classics />
      <TesseraCard />
      <CrittersCard />
      <section class="gallery">
        <header>
          <h2>{text("gallery")}</h2>
          <Choice
            bare
            label={text("opponent")}
            value={mode.value}
            options={MODES.map((value) => ({ value, label: text(value) }))}
            onChange={(value) => {
              mode.value = value;
            }}
          />
        </header>
        <ul>
          {GOMOKU_SURFACES.map((surface) => (
            <li key={surface}>
              <a class="panel" href={href("gomoku", { surface, mode: mode.value })}>
                <div class="gallery-picture">
                  <ShapePicture surface={surface} theme={theme.value} />
                </div>
                <h3>
                  <SurfaceName surface={surface} />
                </h3>
                <p>{teaserText(surface)}</p>
              </a>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
