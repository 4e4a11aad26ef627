import{X as e}from"/assets/chunk-RPU65GI5.js";var t="(prefers-reduced-motion: reduce)";function o(){return matchMedia(t).matches}function r(){return e(t)}export{o as a,r as b};
