import"/assets/chunk-6SDSHTIP.js";
