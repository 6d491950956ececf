import "./styles/tokens.css";
import "./styles/base.css";
import "./ui/overlays.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { claimDrags } from "./device/drags";

claimDrags();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
