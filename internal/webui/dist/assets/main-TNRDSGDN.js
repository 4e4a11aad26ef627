import"/assets/chunk-Z4TZIK6C.js";
