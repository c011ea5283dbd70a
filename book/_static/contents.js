// The contents. On a small screen they are a popover, which a link within the page must close.
{
  const contents = document.querySelector("#contents");
  const button = document.querySelector(".contents-button");

  // On a wide screen the list is always showing, and is longer than the window.
  const current = contents?.querySelector(".current");
  if (current && current.offsetTop > 0.7 * contents.clientHeight) {
    contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
  }

  if (contents?.togglePopover) {
    contents.addEventListener("click", ({ target }) => target.closest("a") && contents.togglePopover(false));
  } else if (contents) {
    // Safari 16 has no popovers.
    const show = (open) => {
      contents.classList.toggle("shut", !open);
      button.setAttribute("aria-expanded", open);
    };
    contents.classList.add("by-script");
    show(false);
    addEventListener("click", ({ target }) => {
      if (target === button) show(contents.classList.contains("shut"));
      else if (target.closest("a") || !contents.contains(target)) show(false);
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
  }
}
