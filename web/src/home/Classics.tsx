import type { JSX } from "preact";
import { ShapePicture } from "../board/shapes/ShapePicture";
import { translator } from "../i18n/translate";
import { href } from "../shell/router";
import { theme } from "../shell/theme";
import { useImport } from "../ui/useImport";
import messages from "./messages.json";
import "./classics.css";

const text = translator(messages);

const CLASSICS = [
  { name: "go", game: "go", surface: "torus", motif: "capture" },
  { name: "crystal", game: "go", surface: "diamond", motif: "capture" },
  { name: "chess", game: "chess", surface: "mobius", motif: "chequered" },
  { name: "shogi", game: "shogi", surface: "genus2", motif: "squares" },
] as const;

const loadMen = () => import("./men");

export function Parade({ game, alone = false }: { game: "chess" | "shogi"; alone?: boolean }): JSX.Element | null {
  const { module } = useImport(loadMen);
  return module && <module.Men game={game} alone={alone} />;
}

/** A card each for Go, CrystalGo, chess and shogi. */
export function Classics(): JSX.Element {
  return (
    <section class="classics">
      {CLASSICS.map(({ name, game, surface, motif }) => (
        <a key={name} class="panel" href={href(game, game === "go" ? { surface } : {})}>
          <div class="classic-picture">
            <ShapePicture surface={surface} motif={motif} theme={theme.value} />
            {game !== "go" && (
              <span>
                <Parade game={game} />
              </span>
            )}
          </div>
          <h2>{text(`${name}Heading`)}</h2>
          <p>{text(`${name}Teaser`)}</p>
        </a>
      ))}
    </section>
  );
}
