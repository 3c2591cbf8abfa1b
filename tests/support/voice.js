// A stand-in for the device's voices. `said` has all that was spoken or played.
window.said = [];
window.speechSynthesis.getVoices = () => window.voices;
window.speechSynthesis.cancel = () => {};
window.speechSynthesis.speak = (utterance) => {
  const { text, lang, rate, voice } = utterance;
  window.said.push({ text, lang, rate, voice: voice.name });
  if (!voice.neverEnds) queueMicrotask(() => utterance[voice.fails ? "onerror" : "onend"]());
};
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  return play.call(this).then(() => window.said.push({ recording: this.src }));
};
