// Brings the page to life.

document.documentElement.classList.add("has-scripts");

// A page can hold hundreds of viewers, so each starts when it comes near the window.
const approaching = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      approaching.unobserve(target);
      Viewer.open(target);
    }
  },
  { rootMargin: "2000px" },
);
for (const root of document.querySelectorAll(".viewer")) approaching.observe(root);

// In a long function, start at the line at fault.
for (const line of document.querySelectorAll(".source[open] mark")) {
  const box = line.closest("pre");
  box.scrollTop = line.offsetTop - box.clientHeight / 2;
}

for (const button of document.querySelectorAll(".command button")) {
  button.addEventListener("click", async () => {
    const command = button.parentElement.querySelector("code");
    getSelection().selectAllChildren(command);
    try {
      await navigator.clipboard.writeText(command.textContent);
      button.textContent = say("copy.done");
    } catch {
      // A page served over plain HTTP has no clipboard.
      button.textContent = say("copy.selected");
    }
  });
}
