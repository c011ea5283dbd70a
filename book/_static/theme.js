// Light or dark: the system's choice, until the reader presses the switch.
// This runs before the page is drawn, so that it never flashes the wrong colors.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  let chosen = null;

  const remember = (action) => {
    try {
      action();
    } catch {
      // A browser that blocks storage forgets the choice on the next page.
    }
  };
  const paint = () => {
    root.dataset.theme = chosen ?? (system.matches ? "dark" : "light");
    document.querySelector(".theme-switch")?.setAttribute("aria-pressed", root.dataset.theme === "dark");
  };

  remember(() => (chosen = localStorage.getItem("bunco-theme")));
  paint();
  system.addEventListener("change", paint);
  addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector(".theme-switch");
    if (!button) return;
    button.hidden = false;
    button.addEventListener("click", () => {
      chosen = root.dataset.theme === "dark" ? "light" : "dark";
      remember(() => localStorage.setItem("bunco-theme", chosen));
      paint();
    });
    paint();
  });
}
