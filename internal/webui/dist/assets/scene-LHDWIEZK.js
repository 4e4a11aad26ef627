import{a}from"/assets/chunk-BJ6FRCZ3.js";import"/assets/chunk-Z4TZIK6C.js";export{a as sceneOf};
