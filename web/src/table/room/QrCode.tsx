import { QRCodeSVG } from "qrcode.react";

export default function QrCode({ link, name }: { link: string; name: string }) {
  return (
    <QRCodeSVG
      className="qr"
      value={link}
      size={200}
      marginSize={3}
      title={`QR code for ${name}`}
    />
  );
}
