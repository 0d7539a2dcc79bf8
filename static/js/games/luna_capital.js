// The open line of a score lights up the tiles that earned it.
function lightSites() {
  const lit = page().querySelector("[data-lights][open]")?.dataset.lights.split(" ") || [];
  for (const site of all(".luna-canvas [id]")) site.classList.toggle("luna-lit", lit.includes(site.id.replace("site-", "")));
}
on("toggle", lightSites, true);
on("page:drawn", lightSites);

// Only hab mods and residential complexes show a type, so only they ask for one and send it.
function askWhatItShows() {
  for (const part of all(".luna-shows")) {
    const select = part.querySelector("select");
    part.hidden = select.disabled = !select.form.querySelector("[data-shows]:checked:enabled");
  }
}
on("input", askWhatItShows);
on("page:drawn", askWhatItShows);
