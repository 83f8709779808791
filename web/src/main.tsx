import "./styles/tokens.css";
import "./styles/base.css";
import "./shared/shared.css";
