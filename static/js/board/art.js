// Faces and reactions, each on a 48 by 48 square. A dot is a stroke of no length.

/** In the order of the protocol's `face`. */
export const PEOPLE = {
  fox: `<path d="M0 0h48v48H0z" fill="#cfe8dc"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#d9702a"/>
    <path d="M8 6l13 9h6l13-9 1 22-17 14L7 28z" fill="#ee8434"/><path d="M11 11l6 5-6 4zM37 11l-6 5 6 4z" fill="#5a2d1a"/>
    <path d="M7 28q12-3 17 8 5-11 17-8-5 12-17 15Q12 40 7 28z" fill="#fff7ec"/><path d="M17 25h.01M31 25h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M17.6 24.3h.01M31.6 24.3h.01" stroke="#fff" stroke-width="1.3"/><path d="M24 37h.01" stroke="#2a2530" stroke-width="5"/>`,
  owl: `<path d="M0 0h48v48H0z" fill="#f6dfa8"/><path d="M8 7l9 5h14l9-5q4 24 1 41H7Q4 31 8 7z" fill="#7d5a44"/>
    <ellipse cx="24" cy="50" rx="12" ry="13" fill="#d9bd98"/><path d="M16 24h.01M32 24h.01" stroke="#f7ecd8" stroke-width="17"/>
    <path d="M16 24h.01M32 24h.01" stroke="#f0b429" stroke-width="9"/><path d="M16 24h.01M32 24h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M16.6 23.3h.01M32.6 23.3h.01" stroke="#fff" stroke-width="1.3"/><path d="M21 29h6l-3 7z" fill="#e07b27"/>`,
  bear: `<path d="M0 0h48v48H0z" fill="#bfe0f2"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#7a4d2e"/>
    <path d="M12 13h.01M36 13h.01" stroke="#94603a" stroke-width="12"/><path d="M12 13h.01M36 13h.01" stroke="#d9ac82" stroke-width="6"/>
    <ellipse cx="24" cy="27" rx="16" ry="15" fill="#94603a"/><ellipse cx="24" cy="33" rx="8" ry="7" fill="#ecd0ad"/>
    <path d="M17 24h.01M31 24h.01" stroke="#2a2530" stroke-width="4"/><path d="M17.6 23.3h.01M31.6 23.3h.01" stroke="#fff" stroke-width="1.3"/>
    <path d="M21.5 30h5L24 33z" fill="#2a2530"/><path d="M20 34.5q2.5 2 4-1.5q1.5 3.5 4 1.5" stroke="#2a2530" stroke-width="1.4"/>`,
  cat: `<path d="M0 0h48v48H0z" fill="#f7cfd4"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#6f7885"/>
    <path d="M8 26L9 6l12 8h6l12-8 1 20z" fill="#8a94a3"/><path d="M12 11l6 5-6 3zM36 11l-6 5 6 3z" fill="#f3b3bd"/>
    <ellipse cx="24" cy="28" rx="17" ry="14" fill="#8a94a3"/><ellipse cx="24" cy="34" rx="8" ry="6" fill="#f3f1ee"/>
    <path d="M17 25h.01M31 25h.01" stroke="#cde06a" stroke-width="7"/><path d="M17 24v2M31 24v2" stroke="#2a2530" stroke-width="2.6"/>
    <path d="M21.5 30h5L24 33z" fill="#d9667a"/><path d="M20 34.5q2.5 2 4-1.5q1.5 3.5 4 1.5" stroke="#2a2530" stroke-width="1.4"/>
    <path d="M4 30l9 1M5 36l8-2M44 30l-9 1M43 36l-8-2M24 15v4" stroke="#2a2530" stroke-width="1"/>`,
  panda: `<path d="M0 0h48v48H0z" fill="#bfe3a8"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#2a2530"/>
    <path d="M12 13h.01M36 13h.01" stroke="#2a2530" stroke-width="12"/><ellipse cx="24" cy="27" rx="16" ry="15" fill="#fff"/>
    <path d="M18 24l-2 3M30 24l2 3" stroke="#2a2530" stroke-width="8"/><path d="M17.5 25h.01M30.5 25h.01" stroke="#fff" stroke-width="2.6"/>
    <path d="M21.5 31h5L24 34z" fill="#2a2530"/><path d="M20 35.5q2.5 2 4-1.5q1.5 3.5 4 1.5" stroke="#2a2530" stroke-width="1.4"/>`,
  frog: `<path d="M0 0h48v48H0z" fill="#ffe9a8"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#4c9a48"/>
    <path d="M15 15h.01M33 15h.01" stroke="#62b75a" stroke-width="15"/><ellipse cx="24" cy="29" rx="19" ry="13" fill="#62b75a"/>
    <path d="M15 15h.01M33 15h.01" stroke="#fff" stroke-width="9"/><path d="M15 15h.01M33 15h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M15.6 14.3h.01M33.6 14.3h.01" stroke="#fff" stroke-width="1.3"/><path d="M14 29q10 10 20 0" stroke="#2a2530" stroke-width="1.8"/>
    <path d="M10 28h.01M38 28h.01" stroke="#f2a38f" stroke-width="4"/>`,
  rabbit: `<path d="M0 0h48v48H0z" fill="#c9c6f0"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#e9e1d6"/>
    <path d="M18 22L15 5M30 22l3-17" stroke="#fbf6ee" stroke-width="9"/><path d="M17 17L15.5 7M31 17l1.5-10" stroke="#f3b3bd" stroke-width="3.5"/>
    <ellipse cx="24" cy="31" rx="14" ry="13" fill="#fbf6ee"/><path d="M18 28h.01M30 28h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M18.6 27.3h.01M30.6 27.3h.01" stroke="#fff" stroke-width="1.3"/><path d="M21.5 32h5L24 35z" fill="#e0788c"/>
    <path d="M20 36.5q2.5 2 4-1.5q1.5 3.5 4 1.5" stroke="#2a2530" stroke-width="1.4"/><path d="M14 34h.01M34 34h.01" stroke="#f8d0d0" stroke-width="4"/>`,
  lion: `<path d="M0 0h48v48H0z" fill="#b7e3e0"/><ellipse cx="24" cy="27" rx="20" ry="22" fill="#b25a22"/>
    <path d="M24 6C50 6 50 48 24 48S-2 6 24 6" stroke="#b25a22" stroke-width="5" stroke-dasharray="0 7"/>
    <path d="M14 16h.01M34 16h.01" stroke="#f3bd55" stroke-width="8"/><ellipse cx="24" cy="27" rx="13" ry="14" fill="#f3bd55"/>
    <ellipse cx="24" cy="34" rx="7" ry="6" fill="#fdeccb"/><path d="M18 25h.01M30 25h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M18.6 24.3h.01M30.6 24.3h.01" stroke="#fff" stroke-width="1.3"/><path d="M21.5 30h5L24 33z" fill="#7a3a1a"/>
    <path d="M20 34.5q2.5 2 4-1.5q1.5 3.5 4 1.5" stroke="#2a2530" stroke-width="1.4"/>`,
  pig: `<path d="M0 0h48v48H0z" fill="#cdeec4"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#ea9aa5"/>
    <path d="M7 9q10-1 14 6L10 23zM41 9q-10-1-14 6l11 8z" fill="#e58596"/><ellipse cx="24" cy="27" rx="16" ry="15" fill="#f8b9c0"/>
    <ellipse cx="24" cy="31" rx="7" ry="5" fill="#e58596"/><path d="M21.5 31h.01M26.5 31h.01" stroke="#8c3a4c" stroke-width="2.4"/>
    <path d="M16 23h.01M32 23h.01" stroke="#2a2530" stroke-width="4"/><path d="M16.6 22.3h.01M32.6 22.3h.01" stroke="#fff" stroke-width="1.3"/>
    <path d="M21 38q3 2 6 0" stroke="#2a2530" stroke-width="1.4"/>`,
  dog: `<path d="M0 0h48v48H0z" fill="#ffd9b0"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#e5d3b8"/>
    <ellipse cx="24" cy="26" rx="14" ry="16" fill="#faf0df"/><path d="M30 23h.01" stroke="#c98f56" stroke-width="11"/>
    <path d="M12 15L8 29M36 15l4 14" stroke="#7a4d2e" stroke-width="9"/><path d="M18 23h.01M30 23h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M18.6 22.3h.01M30.6 22.3h.01" stroke="#fff" stroke-width="1.3"/><path d="M21.5 35h5v4a2.5 2.5 0 0 1-5 0z" fill="#e8707e"/>
    <path d="M21.5 30h5L24 33z" fill="#2a2530"/><path d="M20 34.5q2.5 2 4-1.5q1.5 3.5 4 1.5" stroke="#2a2530" stroke-width="1.4"/>`,
  penguin: `<path d="M0 0h48v48H0z" fill="#aedcf5"/><path d="M6 48V26a18 19 0 0 1 36 0v22z" fill="#2f3a52"/>
    <path d="M24 21c-4-9-14-5-13 6 0 8 2 12 0 21h26c-2-9 0-13 0-21 1-11-9-15-13-6z" fill="#fff"/>
    <path d="M18 25h.01M30 25h.01" stroke="#2a2530" stroke-width="4"/><path d="M18.6 24.3h.01M30.6 24.3h.01" stroke="#fff" stroke-width="1.3"/>
    <path d="M19 30q5-4 10 0l-5 5z" fill="#f39a2b"/><path d="M8 42q16 7 32 0" stroke="#d9463e" stroke-width="5"/>`,
  mouse: `<path d="M0 0h48v48H0z" fill="#f9e3a1"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#9b93a1"/>
    <path d="M11 14h.01M37 14h.01" stroke="#b4adba" stroke-width="18"/><path d="M11 14h.01M37 14h.01" stroke="#f5c1cb" stroke-width="11"/>
    <path d="M10 27a14 13 0 0 1 28 0c0 8-8 15-14 15s-14-7-14-15z" fill="#b4adba"/><path d="M18 27h.01M30 27h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M18.6 26.3h.01M30.6 26.3h.01" stroke="#fff" stroke-width="1.3"/><path d="M24 35h.01" stroke="#e0677f" stroke-width="5"/>
    <path d="M7 34l10 1M9 40l8-3M41 34l-10 1M39 40l-8-3" stroke="#2a2530" stroke-width="1"/>`,
};

/** By seat. */
export const BOTS = {
  ada: `<path d="M0 0h48v48H0z" fill="#3d2f66"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#8f7bd6"/>
    <path d="M24 12V6" stroke="#d9d0fa" stroke-width="2"/><path d="M24 6h.01" stroke="#ffd166" stroke-width="5"/>
    <path d="M8 26h.01M40 26h.01" stroke="#8f7bd6" stroke-width="8"/><ellipse cx="24" cy="26" rx="15" ry="15" fill="#e4ddfb"/>
    <rect x="12" y="19" width="24" height="14" rx="7" fill="#2b2148"/><path d="M18 25h.01M30 25h.01" stroke="#8ff0e0" stroke-width="4.5"/>
    <path d="M21 29q3 2 6 0" stroke="#8ff0e0" stroke-width="1.4"/>`,
  otto: `<path d="M0 0h48v48H0z" fill="#f3d9a4"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#4a6a8a"/>
    <path d="M7 25v6M41 25v6" stroke="#4a6a8a" stroke-width="4"/><rect x="9" y="14" width="30" height="27" rx="5" fill="#9db9d1"/>
    <path d="M14 14c0-13 20-13 20 0z" fill="#33303b"/><path d="M9 14h30" stroke="#33303b" stroke-width="3"/>
    <path d="M17.5 24h.01M30.5 24h.01" stroke="#fff" stroke-width="9"/><path d="M17.5 24h.01M30.5 24h.01" stroke="#2a2530" stroke-width="4"/>
    <path d="M18.1 23.3h.01M31.1 23.3h.01" stroke="#fff" stroke-width="1.3"/>
    <path d="M24 31c-4-3-6 3-11 1 2 6 9 5 11 2 2 3 9 4 11-2-5 2-7-4-11-1z" fill="#33303b"/>`,
  rita: `<path d="M0 0h48v48H0z" fill="#ffe3d6"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#d6455d"/>
    <path d="M17 14l-4-7M31 14l4-7" stroke="#8c2f44" stroke-width="1.8"/><path d="M13 7h.01M35 7h.01" stroke="#f5b532" stroke-width="5"/>
    <rect x="7" y="13" width="34" height="27" rx="13" fill="#f0707f"/><rect x="11" y="18" width="26" height="18" rx="9" fill="#fff6ee"/>
    <path d="M18 25h.01M30 25h.01" stroke="#2a2530" stroke-width="4"/><path d="M18.6 24.3h.01M30.6 24.3h.01" stroke="#fff" stroke-width="1.3"/>
    <path d="M15.5 23l-1.5-1.5M32.5 23l1.5-1.5M20 30q4 4 8 0" stroke="#2a2530" stroke-width="1.4"/>
    <path d="M14.5 30h.01M33.5 30h.01" stroke="#f9b9b0" stroke-width="3.5"/>`,
  gus: `<path d="M0 0h48v48H0z" fill="#1f4f5c"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#d98a2b"/>
    <path d="M8 27a16 18 0 0 1 32 0" stroke="#e9eef0" stroke-width="2.5"/><path d="M11 41V25a13 13 0 0 1 26 0v16z" fill="#f5b942"/>
    <path d="M8 26v7M40 26v7" stroke="#e2573f" stroke-width="6"/><rect x="13" y="21" width="22" height="8" rx="4" fill="#26303a"/>
    <path d="M17 25h3M28 25h3" stroke="#9df29d" stroke-width="2.6"/><rect x="17" y="32" width="14" height="6" rx="2" fill="#fff"/>
    <path d="M21.5 32v6M26.5 32v6" stroke="#b97a1c" stroke-width="1"/>`,
  hana: `<path d="M0 0h48v48H0z" fill="#dff3e4"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#2f8f6b"/>
    <path d="M9 24 11 7l11 8h4l11-8 2 17z" fill="#2f8f6b"/><ellipse cx="24" cy="27" rx="16" ry="14" fill="#7fd6a8"/>
    <rect x="12" y="21" width="24" height="13" rx="6" fill="#fff"/><path d="M16 27q2-4 4 0M28 27q2-4 4 0M22 30q2 2 4 0" stroke="#2a2530" stroke-width="1.6"/>`,
  leo: `<path d="M0 0h48v48H0z" fill="#27497a"/><ellipse cx="24" cy="52" rx="17" ry="12" fill="#e2573f"/>
    <path d="M17 12V7M24 12V5M31 12V7" stroke="#ffd166" stroke-width="3"/><rect x="10" y="12" width="28" height="29" rx="9" fill="#e9eef0"/>
    <circle cx="24" cy="24" r="8" fill="#26303a"/><path d="M24 24h.01" stroke="#ff9d6b" stroke-width="8"/><path d="M18 35q6 3 12 0" stroke="#26303a" stroke-width="1.6"/>`,
};

/** By the protocol's `emoji`. */
export const REACTIONS = {
  thumbs_up: `<path d="M14 23q7-5 8-17c7-1 8 6 5 14h11c6 0 6 6 3 7 2 3 1 5-1 6 1 3-1 5-3 5 0 4-3 5-6 5H14z" fill="#ffcb3d"/>
    <path d="M35 27h6M34 33h6M33 38h4" stroke="#c98a12" stroke-width="1.4"/><rect x="4" y="21" width="10" height="23" rx="2" fill="#4a8fe0"/>`,
  clap: `<path d="M33 33L36 15M29 30l1-18M35 35l7-14" stroke="#e5a520" stroke-width="5.5"/><path d="M31 34h.01" stroke="#e5a520" stroke-width="17"/>
    <path d="M19 32L9 20M22 29L12 14M26 28L18 13M18 37L8 28M29 34l1-12" stroke="#ffcb3d" stroke-width="5.5"/>
    <path d="M23 35h.01" stroke="#ffcb3d" stroke-width="18"/><path d="M24 3v4M32 3l-2 4M16 4l2 3" stroke="#e2573f" stroke-width="2"/>`,
  laugh: `<ellipse cx="24" cy="24" rx="21" ry="21" fill="#ffcb3d"/><path d="M12 20q4-6 8 0M28 20q4-6 8 0" stroke="#5c3a00" stroke-width="2.5"/>
    <path d="M11 26h26a13 13 0 0 1-26 0z" fill="#5c3a00"/><path d="M13 26h22l-1 4H14z" fill="#fff"/>
    <ellipse cx="24" cy="36" rx="5" ry="2.5" fill="#f0707f"/>`,
  wow: `<ellipse cx="24" cy="24" rx="21" ry="21" fill="#ffcb3d"/><path d="M17 19v2M31 19v2" stroke="#5c3a00" stroke-width="4.5"/>
    <path d="M12 13q4-4 8-2M36 13q-4-4-8-2" stroke="#5c3a00" stroke-width="2"/><ellipse cx="24" cy="33" rx="5" ry="6.5" fill="#5c3a00"/>`,
  sad: `<ellipse cx="24" cy="24" rx="21" ry="21" fill="#ffcb3d"/><path d="M17 22h.01M31 22h.01" stroke="#5c3a00" stroke-width="4.5"/>
    <path d="M11 17q5 0 8-3M37 17q-5 0-8-3M17 35q7-7 14 0" stroke="#5c3a00" stroke-width="2.3"/><path d="M35 25c6 8 3 11 0 11s-6-3 0-11z" fill="#4aa8f0"/>`,
  think: `<ellipse cx="24" cy="24" rx="21" ry="21" fill="#ffcb3d"/><path d="M17 20h.01M31 20h.01" stroke="#5c3a00" stroke-width="4.5"/>
    <path d="M12 13q4-3 8 0M27 15h8M19 29l11 2" stroke="#5c3a00" stroke-width="2.3"/>
    <path d="M12 41l13-4M11 40l-1-7" stroke="#e08f10" stroke-width="4.5"/><path d="M14 42h.01" stroke="#e08f10" stroke-width="11"/>`,
};
