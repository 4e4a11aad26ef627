import"/assets/chunk-C6S5UPKG.js";
