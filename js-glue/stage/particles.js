// Bursts of shards and glyphs. They run on real time and never hold up a timeline.

/**
 * @typedef {{x: number, y: number, colour: string, shards: number, glyphs: string,
 *   force: number}} Burst
 * @typedef {{x: number, y: number, dx: number, dy: number, fall: number, size: number,
 *   age: number, life: number, colour: string, glyph?: string}} Particle
 */

const MOST = 1200;
const RELEASE_MS = 150;

/**
 * @param {number} low
 * @param {number} high
 */
const between = (low, high) => low + Math.random() * (high - low);

export class Particles {
  /** @type {Particle[]} */
  all = [];

  get alive() {
    return this.all.length > 0;
  }

  /** @param {Burst} burst A unit square at x, y breaks into `shards` by `shards` pieces. */
  burst({ x, y, colour, shards, glyphs, force }) {
    for (let piece = 0; piece < shards * shards; piece++) {
      const across = ((piece % shards) + 0.5) / shards;
      const down = (Math.floor(piece / shards) + 0.5) / shards;
      const heading = Math.atan2(down - 0.5, across - 0.5) + between(-0.6, 0.6);
      const speed = between(0.9, 3.2) * force;
      this.all.push({
        x: x + 0.1 + across * 0.8,
        y: y + 0.1 + down * 0.8,
        dx: Math.cos(heading) * speed,
        dy: Math.sin(heading) * speed - 0.6,
        fall: 4,
        size: between(0.3, 0.55) / shards,
        age: -across * RELEASE_MS,
        life: between(450, 800),
        colour,
      });
    }
    for (const glyph of glyphs) {
      const start = { x: x + between(0.1, 0.9), y: y + between(0.2, 0.7), age: 0, size: 0.28 };
      const drift = { dx: between(-0.3, 0.3), dy: between(-1.4, -0.6), fall: 0 };
      this.all.push({ ...start, ...drift, life: between(800, 1200), colour, glyph });
    }
    this.all = this.all.slice(-MOST);
  }

  /** @param {number} ms */
  advance(ms) {
    const seconds = ms / 1000;
    this.all = this.all.filter((particle) => {
      particle.age += ms;
      if (particle.age > 0) {
        particle.dy += particle.fall * seconds;
        particle.x += particle.dx * seconds;
        particle.y += particle.dy * seconds;
      }
      return particle.age < particle.life;
    });
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./sprites.js").Sprites} sprites
   */
  draw(pen, sprites) {
    const { scaleX, scaleY } = sprites;
    for (const { x, y, size, age, life, colour, glyph } of this.all) {
      const side = Math.max(1, Math.round(size * scaleY));
      pen.globalAlpha = (1 - Math.max(0, age) / life) * (glyph ? 0.7 : 1);
      pen.fillStyle = sprites.style(colour);
      if (glyph) {
        pen.font = `${side}px ${sprites.style("font")}`;
        pen.fillText(glyph, x * scaleX, y * scaleY);
      } else {
        pen.fillRect(
          Math.round(x * scaleX - side / 2),
          Math.round(y * scaleY - side / 2),
          side,
          side,
        );
      }
    }
  }
}
