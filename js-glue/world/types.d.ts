/** A sprite or a collage; see `world/art.py`. */
interface Art {
  width: number;
  height: number;
  fine: number;
  image: HTMLCanvasElement;
}

type ArtContent = { rows: string[]; palette: Record<string, string> } | { pieces: ArtPiece[] };

type ArtPiece = [
  paint: string | Art,
  left: number,
  bottom: number,
  width: number,
  height: number,
  blend: string,
  alpha: number,
  flip: boolean,
];

/** Its `kind`, and the fields of that kind in `world/marks.py`. */
type Mark = Record<string, FromPython>;

/** What one frame is painted with. The pen works in the world's pixels, with y up from the floor. */
interface Easel {
  pen: CanvasRenderingContext2D;
  width: number;
  height: number;
  time: number;
  /** The share of specks to draw. */
  specks: number;
  /** Rounds a length to the canvas's own pixels. */
  snap(length: number): number;
}
