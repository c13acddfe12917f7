import { tuneEngine } from "../cli/engine.ts";

// Each test file is a short run too, and has no core to spare for the optimiser.
tuneEngine();
