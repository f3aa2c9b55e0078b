// Seeded pictures of many kinds. This file runs in the browser.

export const SIDE = 600;

type Pen = OffscreenCanvasRenderingContext2D;
export type Random = () => number;

/** Mulberry32. */
export function seeded(seed: number): Random {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), state | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

const hue = (random: Random, light = 55) => `hsl(${random() * 360} 70% ${light}%)`;

function fill(pen: Pen, style: string | CanvasGradient) {
  pen.fillStyle = style;
  pen.fillRect(0, 0, SIDE, SIDE);
}

function sky(pen: Pen, top: string, bottom: string) {
  const gradient = pen.createLinearGradient(0, 0, SIDE / 3, SIDE);
  gradient.addColorStop(0, top);
  gradient.addColorStop(1, bottom);
  fill(pen, gradient);
}

function disc(pen: Pen, x: number, y: number, radius: number, style: string) {
  pen.fillStyle = style;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** Colours each pixel by its place, with x and y from 0 to 1. */
function shade(pen: Pen, colour: (x: number, y: number) => number[]) {
  const image = pen.createImageData(SIDE, SIDE);
  for (let at = 0; at < SIDE * SIDE; at++) {
    const rgb = colour((at % SIDE) / SIDE, Math.floor(at / SIDE) / SIDE);
    for (let c = 0; c < 4; c++) image.data[at * 4 + c] = rgb[c] ?? 255;
  }
  pen.putImageData(image, 0, 0);
}

/** Fractal value noise, from about 0 to 1. */
function noise(random: Random) {
  const lattice = Float32Array.from({ length: 128 * 128 }, random);
  return (x: number, y: number) => {
    let total = 0;
    for (let scale = 3, weight = 0.5; scale < 100; scale *= 2, weight /= 2) {
      const at = Math.floor(y * scale) * 128 + Math.floor(x * scale);
      const u = (x * scale) % 1;
      const v = (y * scale) % 1;
      const upper = lattice[at] * (1 - u) + lattice[at + 1] * u;
      total +=
        weight * (upper * (1 - v) + (lattice[at + 128] * (1 - u) + lattice[at + 129] * u) * v);
    }
    return total;
  };
}

export const DRAWINGS = {
  landscape(pen: Pen, random: Random) {
    sky(pen, "#2f6fc4", "#ffe2b0");
    disc(pen, 430, 130, 70, "#fff3c2");
    for (let ridge = 0; ridge < 6; ridge++) {
      const height = noise(random);
      pen.fillStyle = `hsl(${220 - ridge * 24} 38% ${62 - ridge * 8}%)`;
      for (let x = 0; x < SIDE; x++)
        pen.fillRect(x, 70 + ridge * 70 + 220 * height(x / SIDE, 0), 1, SIDE);
    }
  },
  clouds(pen: Pen, random: Random) {
    const [red, green] = [noise(random), noise(random)];
    shade(pen, (x, y) => [300 * red(x, y) - 20, 260 * green(x, y), 255 - 200 * red(y, x)]);
  },
  marble(pen: Pen, random: Random) {
    const turbulence = noise(random);
    shade(pen, (x, y) => Array(3).fill(140 + 90 * Math.sin(9 * x + 5 * y + 14 * turbulence(x, y))));
  },
  text(pen: Pen, random: Random) {
    fill(pen, "#f7f2e6");
    pen.fillStyle = "#222";
    pen.font = "34px serif";
    const letter = () => "etaoinshrdlu cmfwyp gkb "[Math.floor(random() * 24)];
    for (let y = 28; y < SIDE + 30; y += 41)
      pen.fillText(Array.from({ length: 60 }, letter).join(""), 0, y);
  },
  gradient(pen: Pen) {
    shade(pen, (x, y) => [40 + 200 * x, 40 + 180 * y, 220 - 170 * x * y]);
  },
  shapes(pen: Pen, random: Random) {
    fill(pen, "#fafafa");
    for (let shape = 0; shape < 70; shape++) {
      const [x, y, size] = [random() * SIDE, random() * SIDE, 20 + random() * 70];
      pen.fillStyle = hue(random);
      if (shape % 2) disc(pen, x, y, size, hue(random));
      else pen.fillRect(x - size, y - size, 2 * size, size);
    }
  },
  mandelbrot(pen: Pen) {
    shade(pen, (u, v) => {
      let [x, y, steps] = [0, 0, 0];
      for (; steps < 40 && x * x + y * y < 64; steps++) {
        const next = x * x - y * y + u * 1.5 - 1.3;
        y = 2 * x * y + v * 1.5 - 1.35;
        x = next;
      }
      return [0, 2, 4].map((phase) => 128 + 110 * Math.cos(steps / 3 + phase));
    });
  },
  mosaic(pen: Pen, random: Random) {
    const sites = Array.from({ length: 45 }, () => ({
      x: random(),
      y: random(),
      colour: [random() * 255, random() * 255, random() * 255],
    }));
    shade(pen, (x, y) => {
      const distance = (site: (typeof sites)[0]) => (site.x - x) ** 2 + (site.y - y) ** 2;
      return sites.reduce((a, b) => (distance(b) < distance(a) ? b : a)).colour;
    });
  },
  scribble(pen: Pen, random: Random) {
    fill(pen, "#fff");
    pen.lineWidth = 5;
    const place = () => (random() * 1.4 - 0.2) * SIDE;
    for (let line = 0; line < 30; line++) {
      pen.strokeStyle = hue(random, 35);
      pen.beginPath();
      pen.moveTo(place(), place());
      pen.bezierCurveTo(place(), place(), place(), place(), place(), place());
      pen.stroke();
    }
  },
  city(pen: Pen, random: Random) {
    sky(pen, "#0a1033", "#a04a6a");
    for (let star = 0; star < 150; star++)
      disc(pen, random() * SIDE, random() * 350, 1 + random() * 2, "#fff");
    for (let left = -20; left < SIDE; left += 35 + random() * 40) {
      const top = 160 + random() * 260;
      pen.fillStyle = hue(random, 14);
      pen.fillRect(left, top, 80, SIDE);
      pen.fillStyle = "#ffd873";
      for (let pane = 0; pane < 120; pane++) {
        if (random() < 0.4)
          pen.fillRect(left + 8 + (pane % 4) * 17, top + 10 + (pane >> 2) * 22, 9, 12);
      }
    }
  },
  ripples(pen: Pen) {
    shade(pen, (x, y) => {
      const wave =
        Math.sin(45 * Math.hypot(x - 0.3, y - 0.4)) + Math.sin(31 * Math.hypot(x - 0.85, y - 0.7));
      return [70 + 30 * wave, 140 + 45 * wave, 190 + 25 * wave];
    });
  },
  /** Most of its tiles are plain, and identical. */
  emblem(pen: Pen) {
    fill(pen, "#f2c230");
    disc(pen, 280, 290, 135, "#b3261e");
    disc(pen, 325, 255, 70, "#fff");
    disc(pen, 235, 340, 35, "#123");
  },
};

export type Drawing = keyof typeof DRAWINGS;
