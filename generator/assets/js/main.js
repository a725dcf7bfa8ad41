// Brings a page to life. The scripts handle events, focus and history; all rules are in Python.

import { setUpCopying } from "./copy.js";
import { on } from "./dom.js";
import { setUpExercise } from "./exercise.js";
import { setUpStarterChoice } from "./form-memory.js";
import { setUpKeys } from "./keys.js";
import { setUpLab } from "./lab.js";
import { setUpLighting } from "./lighting.js";
import { LivePage } from "./live.js";
import { setUpLookupForm } from "./lookup-form.js";
import { setUpOffline } from "./offline.js";
import { setUpPictures } from "./picture.js";
import { setUpSearch } from "./search.js";
import site from "./site.js";
import { setUpSaving } from "./storage.js";
import { setUpTaps } from "./taps.js";
import { setUpWorksheets } from "./worksheets.js";
import { setUpZoom } from "./zoom.js";

const container = document.querySelector("[data-live]");
const livePage = container && new LivePage(container);
const isEmbedded = livePage?.isEmbedded;
if (container?.dataset.live === "lab") setUpLab(container, livePage);
if (container?.dataset.live === "worksheets") setUpWorksheets(container, livePage);
for (const form of document.querySelectorAll("form.oxo-lookup")) setUpLookupForm(form, livePage);
for (const figure of document.querySelectorAll(".oxo-map")) setUpZoom(figure);
for (const each of document.querySelectorAll(".oxo-exercise")) setUpExercise(each);
if (!isEmbedded) setUpSaving(livePage);
if (site.boardSearch) setUpSearch();
setUpStarterChoice();
setUpCopying();
setUpPictures();
setUpKeys({ withHelp: !isEmbedded });
setUpTaps();
setUpLighting();
if (site.offline && !isEmbedded) setUpOffline(livePage);
on(document, "click", "[data-print]", () => print());
