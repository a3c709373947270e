/** The build copies these from the package into `vendor/`. */
export const FONT_PACKAGE = 'dejavu-fonts-ttf';
export const FONT_FILES = { regular: 'DejaVuSans.ttf', bold: 'DejaVuSans-Bold.ttf' };

/** Only drawings use this one. */
export const CHINESE_FONT = {
  package: '@fontsource/noto-sans-sc',
  file: 'noto-sans-sc-chinese-simplified-400-normal.woff',
};
