// Runs before anything is painted, in any browser however old. So it is no module, and keeps to old syntax.

{
  const root = document.documentElement;
  // These came with Safari 15, Chrome 104 and Firefox 102.
  const isNewEnough =
    "TransformStream" in window && CSS.supports("aspect-ratio", "1") && CSS.supports("translate", "1px");
  if (!isNewEnough) root.setAttribute("data-too-old", "");

  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  try {
    const chosen = JSON.parse(localStorage.getItem("euchre.preferences") || "{}");
    if (chosen.theme === "light" || chosen.theme === "dark") theme = chosen.theme;
    // As browsers stored it while there was only one larger size.
    if (chosen.largeCards && !chosen.textSize) {
      chosen.textSize = 125;
      localStorage.setItem("euchre.preferences", JSON.stringify(chosen));
    }
    root.style.fontSize = `${chosen.textSize || 100}%`;
  } catch (_blocked) {
    // Without storage, the system's theme and size hold.
  }
  root.setAttribute("data-theme", theme);
}
