// The player: an element that hides the filmstrip inside it behind a shadow root. With that, no style
// reaches in or out, and where scripts do not run the filmstrip stays.
(() => {
  const NAME = "friends4block-player-2";
  if (customElements.get(NAME)) return;
  const STEPS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
  const PAGE = `<style>
    :host { display: block; font: 14px/20px system-ui, sans-serif; overflow-anchor: none }
    section { outline-offset: 2px; max-width: 560px }
    nav { display: flex; gap: 6px }
    button { flex: none; width: 60px; height: 32px; border: 0; border-radius: 8px; font: inherit;
      background: #2b62c4; color: #fff; cursor: pointer }
    button[aria-disabled=true] { background: #8883; color: #888; cursor: default }
    input { flex: 1; min-width: 0; accent-color: #2b62c4 }
    p { margin: 6px 0 }
    [aria-live] { height: 20px; white-space: nowrap; font-weight: 600 }
    figure { margin: 0; padding: 6px; box-sizing: border-box; border-radius: 10px; max-width: 100%;
      background: #232838; outline: 1px solid #4a526b; outline-offset: -1px }
    [role=img] { position: relative; overflow: hidden; container-type: inline-size;
      aspect-ratio: var(--n) / var(--m); --cell: calc(100cqw / var(--n));
      background: radial-gradient(#4a526b 9%, transparent 11%) 0 0 / calc(100% / var(--n)) calc(100% / var(--m)) }
    i { position: absolute; top: 0; width: var(--cell); height: var(--cell); scale: .88;
      border-radius: 22%; text-align: center; font: 700 calc(var(--cell) * .62) / var(--cell) system-ui, sans-serif }
    i.long { font-size: calc(var(--cell) * .25) }
    i.dim { opacity: .55 }
    i.marked { box-shadow: 0 0 0 calc(var(--cell) * .1) #fff; scale: .82 }
    i.gone { scale: 0 }
    @media (prefers-reduced-motion: no-preference) {
      i.moving { transition: scale var(--beat) calc(2.4 * var(--beat)), translate var(--beat) ease-in var(--beat),
        opacity var(--beat) calc(2.4 * var(--beat)), box-shadow var(--beat) calc(2.4 * var(--beat)) }
      i.moving.gone { transition: scale var(--beat) }
    }
  </style><section tabindex="0" role="group"><nav><button></button><button></button><button></button>
  <input type="range" min="0"></nav><p aria-live="polite"></p>
  <figure><div role="img"></div></figure></section>`;

  function build(root, { shape: [m, n], width, labels, captions, tiles, blocks, notes, pageKeys }) {
    root.innerHTML = PAGE;
    const [section, slider, caption, figure, board] = ["section", "input", "p", "figure", "[role=img]"].map((part) => root.querySelector(part));
    const [back, next, play] = root.querySelectorAll("button");
    const last = captions.length - 1;
    const beat = last > 20 ? 130 : 260;
    let [now, timer, restsAt] = [0, null, 0];

    section.ariaLabel = `${notes[0]}. ${labels.KEYS}`;
    [back.textContent, next.textContent, slider.ariaLabel] = [labels.BACK, labels.NEXT, labels.SLIDER];
    for (const note of notes) section.appendChild(document.createElement("p")).textContent = note;
    slider.max = last;
    play.ariaDisabled = play.disabled = slider.disabled = last === 0;
    // The board and the buttons fit in the window together.
    figure.style.width = `min(${width}px, max(200px, 100vh - 250px) * ${(n + 0.6) / (m + 0.6)})`;
    board.style.cssText = `--m: ${m || 1}; --n: ${n || 1}; --beat: ${beat}ms`;
    const cells = blocks.map(([tile, column]) => {
      const [text, fill, ink] = tiles[tile];
      const cell = board.appendChild(document.createElement("i"));
      cell.textContent = text;
      cell.style.cssText = `left: ${(100 * column) / n}%; background: #${fill}; color: #${ink}`;
      return cell;
    });

    function show(step) {
      step = Math.max(0, Math.min(last, step));
      // In quick steps nothing moves, or the outline would never get its turn.
      const moves = step === now + 1 && performance.now() >= restsAt;
      restsAt = step === now + 1 ? performance.now() + 3.4 * beat : 0;
      for (const move of root.getAnimations()) move.finish();
      now = slider.value = step;
      blocks.forEach(([tile, , vanishes, ...path], index) => {
        // A path is a row, and then each step at which the block has come to another one.
        let row = path[0];
        for (let k = 1; path[k] <= step; k += 2) row = path[k + 1];
        const state = vanishes === step ? "marked" : vanishes !== null && vanishes < step ? "gone" : step < last ? "dim" : "";
        const cell = cells[index];
        if (cell.drawn === (cell.drawn = `${state} ${row}`)) return;
        cell.className = `${state}${moves ? " moving" : ""}${tiles[tile][0].length > 3 ? " long" : ""}`;
        cell.style.translate = `0 ${100 * row}%`;
      });
      caption.textContent = board.ariaLabel = slider.ariaValueText = captions[step];
      [back.ariaDisabled, next.ariaDisabled] = [step === 0, step === last];
      if (step === last) pause();
    }

    function pause() {
      timer = clearInterval(timer);
      [play.textContent, caption.ariaLive] = [labels.PLAY, "polite"];
    }

    function go(step) {
      pause();
      show(step);
    }

    back.onclick = () => go(now - 1);
    next.onclick = () => go(now + 1);
    slider.oninput = () => go(Number(slider.value));
    play.onclick = () => {
      if (timer) return pause();
      timer = setInterval(() => (board.isConnected ? show(now + 1) : pause()), 5 * beat);
      [play.textContent, caption.ariaLive] = [labels.PAUSE, "off"];
      show(now === last ? 0 : now + 1);
    };
    function onKey(event) {
      if (!(event.key in STEPS || event.key === " ") || event.altKey || event.metaKey) return;
      // The browser presses a button that has the focus.
      if (event.key === " " && root.activeElement?.localName === "button") return event.stopPropagation();
      event.preventDefault();
      event.stopPropagation();
      if (event.key in STEPS) go(now + STEPS[event.key]);
      else if (!event.repeat) play.click();
    }

    section.onkeydown = onKey;
    // These work with no click, wherever the focus is.
    if (pageKeys?.length) document.addEventListener("keydown", (event) => pageKeys.includes(event.key) && onKey(event));
    go(0);
  }

  // JupyterLab would take our keys first. It keeps the others, such as Shift+Enter.
  addEventListener("keydown", ({ target, key, shiftKey }) => {
    const isOurs = key in STEPS || (!shiftKey && [" ", "Enter", "Tab"].includes(key));
    if (target.localName === NAME) target.toggleAttribute("data-lm-suppress-shortcuts", isOurs);
  }, true);

  customElements.define(NAME, class extends HTMLElement {
    connectedCallback() {
      if (!this.shadowRoot) build(this.attachShadow({ mode: "open" }), JSON.parse(this.dataset.game));
    }
  });
})();
