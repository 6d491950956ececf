import { lazy, Suspense, useEffect, useLayoutEffect, useState } from "react";
import { hostKey } from "./device/keys";
import { useSettings } from "./device/settings";
import { unpackFragment } from "./host/tickets";
import { useRoute } from "./routes";
import { SeatPage } from "./table/SeatPage";
import { ClientTexts, loadClientTexts } from "./texts/loading";
import { BrokenPage } from "./ui/CardPage";
import { Guard } from "./ui/Guard";
import { Toasts, useComplaint } from "./ui/toasts";
import { useLoaded } from "./ui/useLoaded";

// Only what a guest needs between the QR code and a seat is in the first download.
const HomePage = lazy(() => import("./home/HomePage"));
const ScreenPage = lazy(() => import("./screen/ScreenPage"));
const ReplayPage = lazy(() => import("./replay/ReplayPage"));
const CameraPage = lazy(() => import("./station/CameraPage"));
const LevelPage = lazy(() => import("./page/LevelPage"));
const StudioPage = lazy(() => import("./studio/StudioPage"));

/** Whether the tokens or the host's key that the address carried, if any, have been taken in. */
function useUnpacked(): boolean {
  const complain = useComplaint();
  const [unpacked, setUnpacked] = useState(location.hash === "");
  useEffect(() => {
    const unpack = () => {
      if (location.hash === "") return;
      const key = new URLSearchParams(location.hash.slice(1)).get("key");
      if (key) hostKey.set(key);
      unpackFragment()
        .catch(complain)
        .finally(() => setUnpacked(true));
    };
    unpack();
    addEventListener("hashchange", unpack);
    return () => removeEventListener("hashchange", unpack);
  }, [complain]);
  return unpacked;
}

function Page() {
  const route = useRoute();
  if (route.page === "home") return <HomePage />;
  if (route.page === "studio") return <StudioPage />;
  if (route.page === "level") return <LevelPage {...route} />;
  if (route.page === "station" || route.page === "scan")
    return <CameraPage key={route.code} code={route.code} task={route.page} />;
  const TablePage = { seat: SeatPage, screen: ScreenPage, replay: ReplayPage }[route.page];
  return <TablePage key={route.code} code={route.code} />;
}

function Shell() {
  const unpacked = useUnpacked();
  return (
    <Guard fallback={<BrokenPage />}>
      <Suspense>{unpacked && <Page />}</Suspense>
      <Toasts />
    </Guard>
  );
}

export function App() {
  const { language, largePrint, fourColours } = useSettings();
  const texts = useLoaded(language, () => loadClientTexts(language)).value;

  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = language;
    page.dataset.largePrint = String(largePrint);
    page.dataset.fourColours = String(fourColours);
  }, [language, largePrint, fourColours]);

  if (!texts) return null;
  return (
    <ClientTexts.Provider value={texts}>
      <Shell />
    </ClientTexts.Provider>
  );
}
