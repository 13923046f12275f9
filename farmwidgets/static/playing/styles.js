// The style sheets of any page that can show a board or dice.
export const BOARD_STYLES = ["playing/play", "games/ferme/board", "games/chiyawa/board"];
