import t from "texts:box";
import { Picker } from "../../../ui/Picker";
import type { PieceColour } from "../../../ui/pieceNames";
import { COLOURS } from "./box";

interface ColourPickerProps {
  value: PieceColour;
  onPick: (colour: PieceColour) => void;
}

export function ColourPicker(props: ColourPickerProps) {
  return (
    <Picker label={t("colour")} values={COLOURS} name={(each) => t(`colour-${each}`)} {...props} />
  );
}
