// Copying and sharing, also over plain http, where browsers have no clipboard and no share sheet.
import { all, element, onDrawn, onTap, text } from "./dom.js";

const WIDTH = 1080;
const ROW = 130;

const source = (button) => document.getElementById(button.dataset.copy || button.dataset.share);

onTap("[data-copy]", async (button) => {
  const field = source(button);
  field.select();
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  if (copied || document.execCommand("copy")) button.querySelector("span").textContent = text("copied");
});

onTap("[data-share]", (button) => {
  const { value, file } = source(button);
  navigator.share(file ? { files: [file] } : { text: value }).catch(() => {});
});

// The result as a picture, always under the night sky.
function picture({ title, headline, date, rows }) {
  const canvas = element("canvas", { width: WIDTH, height: 480 + ROW * rows.length });
  const pen = canvas.getContext("2d");
  const write = (words, x, y, font, colour, align, room = WIDTH - 160) => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: align }).fillText(words, x, y, room);
  };
  const sky = pen.createRadialGradient(WIDTH * 0.8, 0, 0, WIDTH * 0.8, 0, WIDTH);
  sky.addColorStop(0, "#2b3570");
  sky.addColorStop(1, "#0d1326");
  Object.assign(pen, { fillStyle: sky }).fillRect(0, 0, WIDTH, canvas.height);
  pen.fillStyle = "#fff8";
  for (let star = 1; star < 40; star++) pen.fillRect((star ** 3 * 37) % WIDTH, (star ** 2 * 53) % 300, 3, 3);
  write(title, WIDTH / 2, 120, "44px system-ui, sans-serif", "#aab4d4", "center");
  write(headline, WIDTH / 2, 240, "bold 92px Palatino, Georgia, serif", "#f2c66d", "center");
  rows.forEach(([place, name, total], at) => {
    const [y, ink] = [320 + ROW * at, place === 1 ? "#f2c66d" : "#eef1fb"];
    Object.assign(pen, { fillStyle: "#ffffff12" }).fillRect(60, y, WIDTH - 120, ROW - 14);
    write(place, 120, y + 76, "48px system-ui, sans-serif", "#aab4d4", "center");
    write(name, 180, y + 78, "bold 56px system-ui, sans-serif", ink, "left", 620);
    write(total, WIDTH - 100, y + 82, "bold 72px Palatino, Georgia, serif", ink, "right");
  });
  write(
    `${date} · Table Referee`,
    WIDTH / 2,
    canvas.height - 64,
    "36px system-ui, sans-serif",
    "#aab4d4",
    "center",
  );
  return new Promise((resolve) => canvas.toBlob(resolve));
}

onDrawn(async () => {
  for (const button of all("[data-share]")) button.hidden = !navigator.share;
  const image = document.getElementById("picture");
  const link = document.getElementById("save-picture");
  if (!image) return;
  image.file = new File([await picture(JSON.parse(image.dataset.result))], "result.png", {
    type: "image/png",
  });
  image.src = link.href = URL.createObjectURL(image.file);
});
