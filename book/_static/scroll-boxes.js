// A box that scrolls must take the focus, or a keyboard cannot reach what it hides.
{
  const BOXES = "pre, .table-box, div.math, .cell_output .output";
  const article = document.querySelector("article") ?? document.body;

  // Measuring a box that nobody can see, as in a closed fold, would make the browser lay it out.
  const scrolls = (box) =>
    (box.checkVisibility?.({ contentVisibilityAuto: true }) ?? true) &&
    (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) &&
    /auto|scroll/.test(getComputedStyle(box).overflow);

  const mark = () => {
    for (const box of article.querySelectorAll(BOXES)) {
      if (scrolls(box)) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    }
  };

  let frame;
  const markSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(mark);
  };
  new ResizeObserver(markSoon).observe(article);
  new MutationObserver(markSoon).observe(article, { childList: true, subtree: true });
  article.addEventListener("toggle", markSoon, { capture: true });
  document.fonts.addEventListener("loadingdone", markSoon);
}
