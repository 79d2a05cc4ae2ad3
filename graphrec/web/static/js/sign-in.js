import { post } from "./api.js";

document.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await post("session", { secret: document.querySelector("#secret").value });
    location.reload();
  } catch (error) {
    const alert = document.querySelector("[role=alert]");
    alert.textContent = error.message;
    alert.hidden = false;
  }
});
